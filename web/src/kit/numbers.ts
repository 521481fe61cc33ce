/** With a real minus sign. */
export const signed = (value: number | string | undefined) => String(value).replace("-", "−");
