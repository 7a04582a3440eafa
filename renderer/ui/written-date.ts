/** `date` is YYYY-MM-DD, and is the same day in every time zone. */
export function writtenDate(
  date: string,
  language: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(date).toLocaleDateString(language, { ...style, timeZone: 'UTC' });
}
