import { liveApp } from '@frontrow/live';
import { matchApp } from '@frontrow/match';
import { notifyApp } from '@frontrow/notify';
import { orderApp } from '@frontrow/order';
import { paymentApp } from '@frontrow/payment';
import type { AppDefinition } from '@frontrow/service';
import { ticketApp } from '@frontrow/ticket';
import { userApp } from '@frontrow/user';
import { venueApp } from '@frontrow/venue';

/** The apps behind the gateway, in starting order: `user` is first because all the others follow its policy. */
export const apps: AppDefinition[] = [userApp, venueApp, matchApp, ticketApp, orderApp, paymentApp, notifyApp, liveApp];
