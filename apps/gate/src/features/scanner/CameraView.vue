<script setup lang="ts">
import { parseCode, type Verdict } from '@frontrow/ticket-code';
import { useAction } from '@frontrow/web';
import { onMounted, onUnmounted, useTemplateRef } from 'vue';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';
import { isPass } from '../../offline/judge-offline';
import { t } from './messages';

const FRAME_EVERY_MS = 120;
/** A ticket that has been out of view for this long is being shown again. */
const GONE_AFTER_MS = 2000;

const { read } = defineProps<{ read: (code: string) => Promise<Verdict | undefined> }>();
const video = useTemplateRef('video');
const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
let stream: MediaStream | undefined;
let last: { text: string; passedId?: string; seenAt: number } | undefined;

// Left to itself the library fetches its code from a CDN.
prepareZXingModule({ overrides: { locateFile: () => wasmUrl } });

async function decode(from: HTMLVideoElement): Promise<string | undefined> {
  const { videoWidth: width, videoHeight: height } = from;
  if (!canvas || !width) return undefined;
  Object.assign(canvas.canvas, { width, height });
  canvas.drawImage(from, 0, 0);
  const found = await readBarcodes(canvas.getImageData(0, 0, width, height), {
    formats: ['QRCode'],
    maxNumberOfSymbols: 1,
  });
  return found[0]?.text;
}

/** A wallet's code changes while it is held up, and that must not turn "admitted" into "already used". */
async function see(text: string): Promise<void> {
  const ticketId = parseCode(text)?.claims.ticketId;
  const isStillThere = last && performance.now() - last.seenAt < GONE_AFTER_MS;
  if (last && isStillThere && (text === last.text || (ticketId && ticketId === last.passedId))) {
    last.seenAt = performance.now();
    return;
  }
  const verdict = await read(text.slice(0, 1000));
  last = { text, passedId: verdict && isPass(verdict) ? ticketId : undefined, seenAt: performance.now() };
}

const watching = useAction(async () => {
  try {
    stream = await navigator.mediaDevices.getUserMedia({
      video: { facingMode: 'environment', height: 720 },
    });
    if (video.value) video.value.srcObject = stream;
    while (video.value && stream.active) {
      const text = await decode(video.value);
      if (text) await see(text);
      await new Promise((resolve) => setTimeout(resolve, FRAME_EVERY_MS));
    }
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
  }
});

/** A phone takes the camera away, and lets the screen sleep, whenever the page is out of view. */
function resume(): void {
  if (document.hidden) return;
  void watching.run();
  navigator.wakeLock?.request().catch(() => undefined);
}

onMounted(resume);
document.addEventListener('visibilitychange', resume);
onUnmounted(() => document.removeEventListener('visibilitychange', resume));
</script>

<template>
  <div class="camera">
    <video ref="video" autoplay muted playsinline />
    <div v-if="watching.busy" class="sight" />
    <div v-else class="stack trouble">
      <p class="muted">{{ t('noCamera') }}</p>
      <button @click="resume">{{ t('retryCamera') }}</button>
    </div>
  </div>
</template>

<style scoped>
.camera {
  position: relative;
  display: grid;
  flex: 1;
  place-items: center;
  min-height: 260px;
  overflow: hidden;
  border-radius: 20px;
  background: var(--surface);
}

video {
  position: absolute;
  width: 100%;
  height: 100%;
  object-fit: cover;
}

.sight {
  position: relative;
  width: 240px;
  height: 240px;
  border: 3px solid var(--accent);
  border-radius: 24px;
  box-shadow: 0 0 0 100vmax rgb(0 0 0 / 45%);
}

.trouble {
  position: relative;
  padding: 24px;
  text-align: center;
}
</style>
