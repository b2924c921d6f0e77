"""Signs each generated request in, and points most of them at things that exist, so that they get past 404."""

import json
import os
import random
import re
import uuid
from datetime import date

import schemathesis

SPECIMENS = json.loads(os.environ["FRONTROW_SPECIMENS"])
REAL = SPECIMENS["values"]
ANOTHER_NAME = {"subjectIds": "teamId", "orderIds": "orderId", "showIds": "showId", "matchIds": "matchId",
                "lineIds": "lineId", "ticketIds": "ticketId"}
YEAR = re.compile(r"^\d{4}(?=-\d\d-\d\d($|T))")
SEATS = 150


def made_real(name, value):
    if isinstance(value, dict):
        person = SPECIMENS["person"] if "documentNumber" in value else {}
        return {key: person.get(key) or made_real(key, item) for key, item in value.items()}
    if isinstance(value, list):
        return [made_real(name, item) for item in value]
    if isinstance(value, str):
        return REAL.get(ANOTHER_NAME.get(name, name)) or YEAR.sub(str(date.today().year + 1), value)
    return value % SEATS if name in ("seat", "seats") and type(value) is int else value


@schemathesis.hook
def before_call(context, case, kwargs):
    operation = case.operation.definition.raw["operationId"]
    case.headers["Authorization"] = "Bearer " + SPECIMENS["tokens"][operation]
    case.headers["admission-pass"] = SPECIMENS["pass"]
    choice = random.Random(repr((case.path_parameters, case.query, case.body)))
    if choice.random() < 0.9:
        own = SPECIMENS["overrides"].get(operation, {})
        case.path_parameters = {name: own.get(name, REAL.get(name, value)) for name, value in case.path_parameters.items()}
    if choice.random() < 0.8:
        case.query = made_real("", case.query)
        case.body = made_real("", case.body)
        if "Idempotency-Key" in case.headers:
            case.headers["Idempotency-Key"] = str(uuid.uuid4())
