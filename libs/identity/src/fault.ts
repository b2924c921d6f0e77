export type IdentityFaultCode =
  'DOCUMENT_FORMAT' | 'DOCUMENT_CHECKSUM' | 'DOCUMENT_BIRTH_DATE' | 'NAME_FORMAT' | 'PHONE_FORMAT';

/** The message never repeats what was typed, so it is safe to log. */
export interface IdentityFault {
  fault: IdentityFaultCode;
  message: string;
}
