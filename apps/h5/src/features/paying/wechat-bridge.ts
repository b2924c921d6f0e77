declare global {
  interface Window {
    WeixinJSBridge?: { invoke(call: string, params: unknown, done: (result: { err_msg: string }) => void): void };
  }
}

/** Opens WeChat's payment sheet, and says whether the fan seems to have paid. Only the server knows for sure. */
export function payInWechat(params: unknown): Promise<boolean> {
  return new Promise((resolve) => {
    const invoke = (): void =>
      window.WeixinJSBridge?.invoke('getBrandWCPayRequest', params, (result) =>
        resolve(result.err_msg.endsWith(':ok')),
      );
    if (window.WeixinJSBridge) invoke();
    else document.addEventListener('WeixinJSBridgeReady', invoke, { once: true });
  });
}
