<script setup lang="ts">
import { api, useAction, useLoad, type Schemas } from '@frontrow/web';
import { ref } from 'vue';
import MemberLevels from '@/features/membership/MemberLevels.vue';
import { AsyncState, ErrorNote, StatusTag } from '@/shared';
import { t } from './messages';
import PresaleHeading from './PresaleHeading.vue';

/** Shows its slot to a fan who may buy in the presale, and tells any other what they need. */
const { saleId, presale } = defineProps<{ saleId: string; presale?: Schemas['Presale']; timeZone: string }>();
const path = '/api/sales/{saleId}/presales/{presaleId}/eligibility';
const params = { path: { saleId, presaleId: presale?.id ?? '' } };
const eligibility = useLoad(async () => (presale ? api.get(path, { params }) : { eligible: true }));
const code = ref('');
const redeem = useAction(async () => {
  await api.post(path, { params, body: { code: code.value } });
  await eligibility.reload();
});
</script>

<template>
  <AsyncState v-slot="{ data: { eligible } }" :load="eligibility">
    <section v-if="presale" class="card stack">
      <div class="row">
        <PresaleHeading :presale="presale" :time-zone="timeZone" />
        <StatusTag :tone="eligible ? 'good' : 'warn'">{{ t(eligible ? 'eligible' : 'notEligible') }}</StatusTag>
      </div>
      <form v-if="presale.byCode && !eligible" class="stack" @submit.prevent="redeem.run()">
        <label class="field">
          {{ t('code') }}
          <input
            v-model="code"
            required
            maxlength="60"
            autocapitalize="characters"
            autocomplete="off"
            spellcheck="false"
          />
        </label>
        <ErrorNote :error="redeem.error" />
        <van-button type="primary" native-type="submit" block :loading="redeem.busy">{{ t('useCode') }}</van-button>
      </form>
    </section>
    <slot v-if="eligible" />
    <MemberLevels v-else-if="presale?.level" />
  </AsyncState>
</template>
