from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rest_framework import serializers
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request

from rules.core.records import Record

T = TypeVar("T")


class Page(Record, Generic[T], frozen=True):
    count: int
    next: str | None
    previous: str | None
    results: list[T]


class Paging(serializers.Serializer[Any]):
    page = serializers.IntegerField(default=1, min_value=1)
    page_size = serializers.IntegerField(default=30, min_value=1, max_value=100)


@dataclass(frozen=True)
class Pager:
    """Given to each endpoint that answers with a `Page`."""

    request: Request

    def __call__(self, items: Any, shape: Callable[[Any], T]) -> Page[T]:
        asked, pages = Paging(data=self.request.query_params), PageNumberPagination()
        asked.is_valid(raise_exception=True)
        pages.page_size = asked.validated_data["page_size"]
        shown: list[Any] = pages.paginate_queryset(items, self.request) or []
        assert pages.page is not None
        links = pages.get_next_link(), pages.get_previous_link()
        return Page(pages.page.paginator.count, *links, [shape(item) for item in shown])
