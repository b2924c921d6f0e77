<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue';
import { api, useAction, type Schemas } from '@frontrow/web';
import { ref, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { ErrorAlert, PageHeader } from '@/shared';
import { newMatchForm } from '../matches/match-form';
import MatchFields from '../matches/MatchFields.vue';
import { newSaleWindow } from '../sales/sale-window';
import SaleWindowFields from '../sales/SaleWindowFields.vue';
import TournamentField from '../tournaments/TournamentField.vue';
import HeadingFields from './HeadingFields.vue';
import MatchRow from './MatchRow.vue';
import { t } from './messages';
import PlanField from './PlanField.vue';
import PriceFields from './PriceFields.vue';
import { termsOf } from './show-terms';
import SpareMatchSelect from './SpareMatchSelect.vue';
import TermsFields from './TermsFields.vue';
import { pricesFor, tiersWithSeats } from './tiers';

const router = useRouter();
const tournamentId = ref('');
const planId = ref('');
const plan = shallowRef<Schemas['Plan']>();
const heading = ref({ title: { zh: '', en: '' }, doorsAt: '', endsAt: '' });
const takenMatches = ref<Schemas['Match'][]>([]);
const newMatches = ref([newMatchForm()]);
const prices = ref<Schemas['TierPrice'][]>([]);
const hasSale = ref(true);
const sale = ref(newSaleWindow(''));
const terms = ref(termsOf());

watch(tournamentId, () => (takenMatches.value = []));
watch(
  () => heading.value.endsAt,
  (endsAt, before) => {
    if (!sale.value.closesAt || sale.value.closesAt === before) sale.value.closesAt = endsAt;
  },
);

function take(match: Schemas['Match']): void {
  takenMatches.value.push(match);
  newMatches.value = newMatches.value.filter(({ startsAt }) => startsAt);
}

const save = useAction(async () => {
  const { id } = await api.post('/api/admin/shows', {
    body: {
      ...heading.value,
      ...terms.value,
      tournamentId: tournamentId.value,
      planId: planId.value,
      matchIds: takenMatches.value.map((match) => match.id),
      newMatches: newMatches.value,
      prices: pricesFor(plan.value, prices.value),
      sale: hasSale.value ? sale.value : undefined,
    },
  });
  await router.replace(`/shows/${id}`);
});
</script>

<template>
  <PageHeader :title="t('add')" :subtitle="t('addAbout')" back="/shows" />
  <el-form label-position="top" class="stack" @submit.prevent="save.run()">
    <section class="card">
      <h2>{{ t('where') }}</h2>
      <div class="fields">
        <TournamentField v-model="tournamentId" />
        <PlanField v-model="planId" @plan="plan = $event" />
      </div>
    </section>
    <template v-if="plan">
      <section class="card">
        <h2>{{ t('when') }}</h2>
        <HeadingFields v-model="heading" :time-zone="plan.venue.timeZone" />
      </section>
      <section class="card">
        <h2>{{ t('matches') }}</h2>
        <MatchRow
          v-for="(match, index) in takenMatches"
          :key="match.id"
          :match="match"
          :time-zone="plan.venue.timeZone"
        >
          <el-button link @click="takenMatches.splice(index, 1)">{{ t('remove') }}</el-button>
        </MatchRow>
        <div v-for="(match, index) in newMatches" :key="index">
          <div v-if="takenMatches.length + newMatches.length > 1" class="row spread">
            <h3 class="muted">{{ t('matchNumber', { number: takenMatches.length + index + 1 }) }}</h3>
            <el-button link @click="newMatches.splice(index, 1)">{{ t('remove') }}</el-button>
          </div>
          <MatchFields :model-value="match" :time-zone="plan.venue.timeZone" />
        </div>
        <div class="row">
          <el-button :icon="Plus" @click="newMatches.push(newMatchForm(newMatches.at(-1)))">{{
            t('addMatch')
          }}</el-button>
          <SpareMatchSelect
            v-if="tournamentId"
            :tournament-id="tournamentId"
            :time-zone="plan.venue.timeZone"
            :taken="takenMatches"
            @take="take"
          />
        </div>
      </section>
      <section class="card">
        <h2>{{ t('prices') }}</h2>
        <PriceFields v-model="prices" :tiers="tiersWithSeats(plan)" />
      </section>
      <section class="card">
        <h2>{{ t('sale') }}</h2>
        <el-form-item><el-checkbox v-model="hasSale" :label="t('sellAlone')" /></el-form-item>
        <SaleWindowFields v-if="hasSale" v-model="sale" :time-zone="plan.venue.timeZone" />
      </section>
      <section class="card">
        <h2>{{ t('posterAndEntry') }}</h2>
        <TermsFields v-model="terms" />
      </section>
      <ErrorAlert :error="save.error" />
      <div>
        <el-button type="primary" size="large" native-type="submit" :loading="save.busy">{{
          t('saveDraft')
        }}</el-button>
      </div>
    </template>
  </el-form>
</template>

<style scoped>
form {
  max-width: 860px;
}
</style>
