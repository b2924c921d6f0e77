import { api, isRefusal, nowMs, whenSignedOut, type Schemas } from '@frontrow/web';

const passes = new Map<string, Schemas['Admission']>();
whenSignedOut(() => passes.clear());

/** The fan's pass for a sale. The seat map asks on opening, so that holding seats takes one request. */
export async function admissionPass(saleId: string): Promise<string> {
  const kept = passes.get(saleId);
  if (kept && Date.parse(kept.expiresAt) > nowMs()) return kept.pass;
  const admission = await api.post('/api/sales/{saleId}/admission', { params: { path: { saleId } } });
  passes.set(saleId, admission);
  return admission.pass;
}

/** A pass that the server refuses is forgotten, so that the next try asks for a new one. */
export async function withPass<Reply>(saleId: string, send: (pass: string) => Promise<Reply>): Promise<Reply> {
  try {
    return await send(await admissionPass(saleId));
  } catch (error) {
    if (isRefusal(error, 'PASS_NEEDED')) passes.delete(saleId);
    throw error;
  }
}
