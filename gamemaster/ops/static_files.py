"""Static files, compressed as they are first asked for, so that no way of installing needs a build step."""

import gzip
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import patch_vary_headers
from whitenoise.middleware import WhiteNoiseMiddleware

TEXTS = (".css", ".js", ".svg", ".txt", ".ttf")


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> Any:
        plain = WhiteNoiseMiddleware.serve(static_file, request)
        if not request.path.endswith(TEXTS):
            return plain
        patch_vary_headers(plain, ["Accept-Encoding"])
        whole = request.method == "GET" and plain.status_code == 200
        if not (whole and re_accepts_gzip.search(request.headers.get("Accept-Encoding", ""))):
            return plain
        with plain.file_to_stream as file:
            body = _compressed(file.name, plain["ETag"])
        changed = {"Content-Encoding": "gzip", "Content-Length": len(body), "ETag": f"W/{plain['ETag']}"}
        return HttpResponse(body, headers={**plain.headers, **changed})


@lru_cache(maxsize=256)
def _compressed(path: str, _etag: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), mtime=0)
