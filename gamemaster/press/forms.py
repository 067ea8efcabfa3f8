from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from gamemaster.press import pieces


def _picture_field(label: object) -> forms.FileField:
    return forms.FileField(
        label=format_lazy("{}", label),
        required=False,
        help_text=format_lazy(_("PNG, JPEG, GIF or WebP, up to {limit} MB."), limit=pieces.MAX_MEGABYTES),
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/gif,image/webp"}),
    )


class FrontPageForm(forms.Form):
    headline = forms.CharField(
        label=_("Headline"),
        max_length=pieces.MAX_HEADLINE,
        required=False,
        help_text=_("Leave it empty, and the server writes one."),
    )
    picture = _picture_field(_("Add a picture"))
    caption = forms.CharField(label=_("Its caption"), max_length=pieces.MAX_CAPTION, required=False)

    def clean(self) -> None:
        if self.cleaned_data.get("caption") and not self.files.get("picture"):
            self.add_error("picture", _("Choose the picture that this caption is for."))


class ProclamationText(forms.CharField):
    def to_python(self, value: object) -> str:
        """A browser counts a line end as one character, and sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class ProclamationForm(forms.Form):
    text = ProclamationText(
        label=_("Your words, in Markdown"),
        max_length=pieces.MAX_PROCLAMATION,
        widget=forms.Textarea({"rows": 7}),
    )
    picture = _picture_field(_("A picture, if you like"))
    drop_picture = forms.BooleanField(label=_("Take the picture out"), required=False)
