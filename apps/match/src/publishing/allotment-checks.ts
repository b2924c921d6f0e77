import type { ChecklistFinding, ShowSetup } from '@frontrow/contracts/match';
import type { AllottedCount } from '@frontrow/contracts/ticket';
import { HOUR_MS } from '@frontrow/service';
import { blocker, warning } from './show-check';

const LEAST_PUBLIC_PERCENT = 85;
const NAMED_BEFORE_MS = 24 * HOUR_MS;

/** The permit, and the strict real-name policy: most seats are on public sale, and the rest are named a day before. */
export function checkAllotments(show: ShowSetup, allotted?: AllottedCount): ChecklistFinding[] {
  const { blocked = 0, issued = 0 } = allotted ?? {};
  const seats = show.tiers.reduce((sum, tier) => sum + tier.seats, 0);
  // Seats that the permit leaves no room for are nobody's allotment, so they count towards neither rule.
  const capacity = Math.min(seats, show.permittedCapacity ?? seats);
  const unnamed = capacity - (seats - blocked);
  const percent = Math.floor((100 * (seats - blocked - issued)) / capacity);

  const findings: ChecklistFinding[] = [];
  if (unnamed < 0) {
    findings.push(
      blocker(
        'OVER_PERMIT',
        `核准容量只有 ${capacity}，请在“预留”中再预留 ${-unnamed} 个座位。`,
        `Only ${capacity} people are permitted. Block ${-unnamed} more seats under Allotments.`,
      ),
    );
  }
  if (show.realName !== 'strict') return findings;
  if (percent < LEAST_PUBLIC_PERCENT) {
    findings.push(
      warning(
        'FEW_ON_SALE',
        `公开销售的座位只占 ${percent}%，实名制要求不低于 ${LEAST_PUBLIC_PERCENT}%。`,
        `Only ${percent}% of seats are on public sale. Real-name rules ask for ${LEAST_PUBLIC_PERCENT}%.`,
      ),
    );
  }
  if (unnamed > 0 && Date.parse(show.doorsAt) - Date.now() < NAMED_BEFORE_MS) {
    findings.push(
      warning(
        'ALLOTMENTS_UNNAMED',
        `距入场不足 24 小时，还有 ${unnamed} 个预留座位未实名。`,
        `Less than 24 hours before the doors, allotted seats still have no name (${unnamed}).`,
      ),
    );
  }
  return findings;
}
