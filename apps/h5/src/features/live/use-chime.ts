import { stored } from '@frontrow/web';
import { watch, type Ref } from 'vue';

const isOn = stored<boolean>('live-sound');
let audio: AudioContext | undefined;

function chime(): void {
  audio ??= new AudioContext();
  void audio.resume();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 880 }), new GainNode(audio, { gain: 0.15 })];
  volume.gain.setTargetAtTime(0, audio.currentTime, 0.08);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.4);
}

/** Sounds when the score moves. The switch belongs to this device. */
export function useChime(seq: () => number | undefined): Ref<boolean | null> {
  watch(seq, (_, before) => isOn.value && before !== undefined && chime());
  // Phones let a page make sound only once it has made one in answer to a tap.
  watch(isOn, (on) => on && chime(), { flush: 'sync' });
  return isOn;
}
