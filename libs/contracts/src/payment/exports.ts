import { exportRoutesOf } from '../exports';

export const { read: readPaymentExport, download: downloadPaymentExport } = exportRoutesOf('payment');
