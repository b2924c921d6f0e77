import { scoreChanged, type ScoreChange } from '@frontrow/contracts/match';
import { On, type Delivery } from '@frontrow/messaging';
import { Controller } from '@nestjs/common';
import { alertsIn } from './alerts-in';
import { SendAlerts } from './send-alerts';

@Controller()
export class MatchAlertsController {
  constructor(private readonly alerts: SendAlerts) {}

  @On(scoreChanged)
  alertFollowers(change: ScoreChange, delivery: Delivery): Promise<void> {
    return delivery.once(async (tx) => {
      for (const alert of alertsIn(change)) await this.alerts.start(tx, alert, Date.parse(delivery.message.createdAt));
    });
  }
}
