/** Names the words to which a fan agrees before giving a document. Raise it whenever the attendee form's words change. */
export const CONSENT_VERSION = 1;
