export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

export const median = (values) => quantile(values, 0.5);

export function report(label, value, unit, digits = 1) {
  console.log(`  ${label.padEnd(52)}${value.toFixed(digits).padStart(10)} ${unit}`);
}
