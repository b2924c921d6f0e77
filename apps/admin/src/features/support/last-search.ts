import { whenSignedOut } from '@frontrow/web';
import { ref } from 'vue';

/** Kept in memory, for coming back from an order. It may be a phone or a document, so it never goes in the address. */
export const lastSearch = ref('');
whenSignedOut(() => (lastSearch.value = ''));
