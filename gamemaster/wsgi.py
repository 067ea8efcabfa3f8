from django.core.wsgi import get_wsgi_application

site = get_wsgi_application()

from gamemaster.ops.serving.other_servers import judging_by_arrival  # noqa: E402

application = judging_by_arrival(site)
