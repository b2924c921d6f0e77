import { computed, ref } from 'vue';
import { isRefusal } from '../api/api-error';

/** A second challenge comes when the first ran out while the page slept in the background. */
const MOST_CHALLENGES = 2;
const unsolved = ref(0);

export const solvingChallenge = computed(() => unsolved.value > 0);

/** Makes the request, and if it is set a challenge, makes it again with the solution. */
export async function withChallenges<Reply>(
  attempt: (headers: Record<string, string>) => Promise<Reply>,
): Promise<Reply> {
  let headers = {};
  for (let solved = 0; ; solved++) {
    try {
      return await attempt(headers);
    } catch (error) {
      if (!isRefusal(error, 'CHALLENGE_NEEDED') || solved === MOST_CHALLENGES) throw error;
      unsolved.value++;
      const solution = await import('./solve')
        .then(({ solve }) => solve(error.problem.challenge))
        .catch(() => Promise.reject(error))
        .finally(() => unsolved.value--);
      headers = { 'Challenge-Solution': solution };
    }
  }
}
