export function sum(numbers: readonly number[]) {
  return numbers.reduce((total, one) => total + one, 0);
}
