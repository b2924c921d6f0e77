<script setup lang="ts">
import { api, formatFen, isRefusal, useAction, type Schemas } from '@frontrow/web';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import AddAttendee from '@/features/attendees/AddAttendee.vue';
import CouponField, { type AppliedCoupon } from '@/features/coupons/CouponField.vue';
import DropHoldButton from '@/features/holds/DropHoldButton.vue';
import type { Hold } from '@/features/holds/use-holds';
import RefundLadder from '@/features/refunds/RefundLadder.vue';
import { totalFen, type PricedSeat } from '@/features/seats/layout';
import { AppPage, common, ErrorNote, returnTo, ShowSummary, TimeLeft } from '@/shared';
import CheckoutLine from './CheckoutLine.vue';
import { t } from './messages';

const { hold, places, known } = defineProps<{
  show: Schemas['Show'];
  hold: Hold;
  places: PricedSeat[];
  known: Schemas['Attendee'][];
}>();
defineEmits<{ ended: [] }>();
const router = useRouter();
const attendees = ref(known);
// With more attendees than seats, a guess could put the wrong name on a ticket that cannot be transferred.
const attendeeIds = ref(places.map((_, line) => (known.length <= places.length && known[line]?.id) || ''));
const coupon = ref<AppliedCoupon>();
const missing = computed(() => attendeeIds.value.filter((id) => !id).length);

const order = useAction(async () => {
  const lines = places.map(({ seat }, line) => ({ seat, attendeeId: attendeeIds.value[line] ?? '' }));
  const { id } = await api.post('/api/orders', { body: { holdId: hold.id, lines, couponCode: coupon.value?.code } });
  await router.replace(`/orders/${id}`);
});
const refusedSeats = computed(() => (isRefusal(order.error, 'DOCUMENT_TAKEN') && order.error.problem.seats) || []);

/** Choosing someone who has another seat swaps the two. */
function assign(line: number, attendeeId: string): void {
  const before = attendeeIds.value[line] ?? '';
  attendeeIds.value = attendeeIds.value.map((id, index) =>
    index === line ? attendeeId : id === attendeeId ? before : id,
  );
  order.error = undefined;
}

function added(attendee: Schemas['Attendee']): void {
  attendees.value = [...attendees.value, attendee];
  const line = places.findIndex(({ seat }, index) => !attendeeIds.value[index] || refusedSeats.value.includes(seat));
  if (line >= 0) assign(line, attendee.id);
}
</script>

<template>
  <AppPage :back="`/shows/${show.id}`">
    <template #actions><TimeLeft :until="hold.expiresAt" @over="order.busy || $emit('ended')" /></template>
    <p class="muted">{{ t('heldFor') }}</p>
    <ShowSummary class="card" :show="show" />
    <section class="card stack">
      <h2>{{ t('who') }}</h2>
      <ul class="stack">
        <CheckoutLine
          v-for="(place, line) in places"
          :key="place.seat"
          :model-value="attendeeIds[line]"
          :place="place"
          :attendees="attendees"
          :refused="refusedSeats.includes(place.seat)"
          @update:model-value="assign(line, $event)"
        />
      </ul>
      <AddAttendee @added="added" />
    </section>
    <CouponField
      v-model="coupon"
      :show-id="show.id"
      :price-fen="totalFen(places)"
      @update:model-value="order.error = undefined"
    />
    <RefundLadder :show="show" />
    <p class="muted">
      {{ t('agree') }} <RouterLink to="/terms" class="link">{{ t('terms') }}</RouterLink>
    </p>
    <DropHoldButton :hold-id="hold.id" @dropped="returnTo(router, `/shows/${show.id}/seats`)" />
    <template #bar>
      <ErrorNote :error="order.error" />
      <p v-if="missing > 0" class="muted">{{ t('missing', { count: missing }) }}</p>
      <div class="row">
        <p class="grow">
          <span class="muted">{{ common('total') }}&nbsp;</span>
          <span class="price">{{ formatFen(totalFen(places) - (coupon?.discountFen ?? 0)) }}</span>
        </p>
        <van-button
          type="primary"
          :disabled="missing > 0"
          :loading="order.busy"
          :loading-text="t('place')"
          @click="order.run()"
          >{{ t('place') }}</van-button
        >
      </div>
    </template>
  </AppPage>
</template>
