from django.urls import path
from django.views.generic import RedirectView

app_name = "forum"
urlpatterns = [
    path(f"{at}/", RedirectView.as_view(pattern_name="play:game"), name=name)
    for at, name in (("forum", "threads"), ("letters", "letters"), ("treaties", "treaties"))
]
