"""Whatever goes wrong with one request is that request's answer, and nobody else's trouble."""

import logging

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.server import metrics

logger = logging.getLogger(__name__)


def as_refusal(error: Exception) -> Refusal:
    if not isinstance(error, Refusal):
        logger.error("A request failed.", exc_info=error)
        error = Refusal("failed", phrase("Something went wrong on the server. Try again."))
    metrics.REFUSALS.labels(error.code).inc()
    return error
