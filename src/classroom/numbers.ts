export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: number[]): number => (values.length > 0 ? sum(values) / values.length : 0);

export const toHundredths = (value: number): number => Math.round(value * 100 + 1e-9) / 100;
