/** The longest page that the API gives, for a list that people pick from and that stays short. */
export const wholeList = { limit: 5000 };
