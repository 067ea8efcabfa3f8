from django import template

register = template.Library()
register.simple_tag(lambda *_: "", name="report_thread")
register.simple_tag(lambda *_: "", name="matter_thread")
