import { createCipheriv, randomBytes } from 'node:crypto';
import { rfc3339 } from '../formats';
import { WECHAT } from '../keys';
import type { CallbackProtocol } from '../money/callbacks';
import type { Signer } from '../signer';
import { describeRefund, describeTrade, PROBE_SIGNATURE, REFUND_STATUSES, signedHeaders } from './wechat-protocol';

export function wechatCallbacks(signer: Signer, apiV3Key: string): CallbackProtocol {
  const seal = (type: string, content: object): object => {
    const nonce = randomBytes(6).toString('hex');
    const cipher = createCipheriv('aes-256-gcm', apiV3Key, nonce).setAAD(Buffer.from(type));
    const sealed = Buffer.concat([cipher.update(JSON.stringify(content)), cipher.final(), cipher.getAuthTag()]);
    return {
      original_type: type,
      algorithm: 'AEAD_AES_256_GCM',
      ciphertext: sealed.toString('base64'),
      associated_data: type,
      nonce,
    };
  };

  return {
    retrySeconds: [15, 15, 30, 180, 600, 1_200, 1_800, 1_800, 1_800, 3_600, 10_800, 10_800, 10_800, 21_600, 21_600],
    isAcknowledgement: (statusCode) => statusCode === 200 || statusCode === 204,
    probe: (callback) => ({ ...callback, headers: { ...callback.headers, 'wechatpay-signature': PROBE_SIGNATURE } }),
    sign(trade, refund) {
      const status = refund && REFUND_STATUSES[refund.status];
      const notice = {
        id: refund?.refundId ?? trade.transactionId,
        create_time: rfc3339(Date.now()),
        resource_type: 'encrypt-resource',
        event_type: refund ? `REFUND.${status}` : 'TRANSACTION.SUCCESS',
        summary: refund ? '退款状态改变' : '支付成功',
        resource: refund
          ? seal('refund', { mchid: WECHAT.merchantId, ...describeRefund(trade, refund), refund_status: status })
          : seal('transaction', describeTrade(trade, 'SUCCESS')),
      };
      // Spaced, so that a merchant who verifies re-serialised JSON instead of the raw body is caught out.
      const body = JSON.stringify(notice, null, 1);
      return { headers: signedHeaders(signer, body), body };
    },
  };
}
