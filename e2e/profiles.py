"""Browser profiles that fail their test on any error, and on any request that leaves the site."""

TIMEOUT_MS = 60_000
DEFAULTS = {"service_workers": "block", "locale": "en-GB", "viewport": {"width": 900, "height": 620}}
# Frames are dear without a graphics processor. The table's own tests, and the monkey, have the cards fly.
DEFAULTS["reduced_motion"] = "reduce"
# It picks a first visit's deal.
SEEDED = "{ let seed = 1; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }"


class Profiles:
    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self._contexts = []
        self._problems = []

    def open(self, *, expect_errors=False, **options):
        context = self.browser.new_context(**DEFAULTS | options)
        self._contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(SEEDED)
        errors = []

        def note_error(text):
            errors.append(text)
            if not expect_errors:
                self._problems.append(text)

        def check_request(request):
            if not request.url.startswith((self.url, "blob:", "data:")):
                self._problems.append(f"A request left the site: {request.url}")

        context.on("console", lambda line: line.type == "error" and note_error(f"{line.text} {line.location['url']}"))
        context.on("weberror", lambda failure: note_error(failure.error.stack or failure.error.message))
        context.on("requestfailed", check_request)
        page = context.new_page()
        page.errors = errors
        return page

    def check(self):
        seen, self._problems = self._problems, []
        assert not seen, "\n".join(seen)

    def close(self):
        try:
            self.check()
        finally:
            for context in self._contexts:
                context.close()
