from django import template

from gamemaster.reports import html

register = template.Library()
register.simple_tag(html.render, name="document")
