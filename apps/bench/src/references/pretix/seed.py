# Run in pretix's shell: one seated event, and an API token. Prints what the benchmark needs.
import json, os
from django.utils.timezone import now
from django_scopes import scopes_disabled
from pretix.base.models import Event, Organizer, Seat, SeatingPlan, Team

with scopes_disabled():
    organizer = Organizer.objects.create(name='League', slug='league')
    plan = SeatingPlan.objects.create(name='Stadium', organizer=organizer, layout='{}')
    event = Event.objects.create(
        organizer=organizer, name='Final', slug='final', date_from=now(), currency='CNY', live=True,
        seating_plan=plan, plugins='pretix.plugins.manualpayment',
    )
    item = event.items.create(name='Seat', default_price=580, admission=True, personalized=True)
    event.quotas.create(name='Seats', size=None).items.add(item)
    event.seat_category_mappings.create(layout_category='Seat', product=item)
    seats = range(int(os.environ['SEATS']))
    Seat.objects.bulk_create([Seat(event=event, product=item, seat_guid=str(n), seat_number=str(n)) for n in seats], 5000)
    team = Team.objects.create(organizer=organizer, name='API', all_events=True, all_event_permissions=True)
    print(json.dumps({'token': team.tokens.create(name='Benchmark').token, 'item': item.pk}))
