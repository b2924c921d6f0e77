import { PlanError, type Layout } from '@frontrow/seat-map';
import { ApiError, explain } from '@frontrow/web';
import { ElMessage } from 'element-plus';
import { shallowReactive } from 'vue';

const MOST_UNDOS = 50;

/** Layouts are immutable and share what an edit leaves alone, so the history is a list of them. */
export interface Draft {
  layout: Layout;
  past: Layout[];
  future: Layout[];
  /** Tells a refused edit in a toast, and gives false. */
  edit(change: (layout: Layout) => Layout): boolean;
  undo(): void;
  redo(): void;
}

/** The result of an edit, or its fault in the form that the server would give it. */
export function tryEdit(change: () => Layout): Layout | ApiError {
  try {
    return change();
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    const code = /already|repeats/.test(error.message) ? 'PLAN_NAME_TAKEN' : 'PLAN_BROKEN';
    return new ApiError({
      code,
      status: 422,
      title: error.message,
      detail: error.words.en,
      chineseDetail: error.words.zh,
    });
  }
}

export function useDraft(layout: Layout): Draft {
  const draft: Draft = shallowReactive({
    layout,
    past: [],
    future: [],
    edit(change: (layout: Layout) => Layout) {
      const next = tryEdit(() => change(draft.layout));
      if (next instanceof ApiError) ElMessage.error(explain(next));
      else Object.assign(draft, { layout: next, past: [draft.layout, ...draft.past].slice(0, MOST_UNDOS), future: [] });
      return !(next instanceof ApiError);
    },
    undo: () => step('past', 'future'),
    redo: () => step('future', 'past'),
  });

  function step(from: 'past' | 'future', to: 'past' | 'future'): void {
    const [next, ...rest] = draft[from];
    if (next) Object.assign(draft, { layout: next, [from]: rest, [to]: [draft.layout, ...draft[to]] });
  }

  return draft;
}
