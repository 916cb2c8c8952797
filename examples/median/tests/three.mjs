// `fc` is fast-check. Every input must be legal, since students are graded on it.
export default (fc) => {
  const number = fc.integer({ min: -20, max: 20 });
  return fc.tuple(number, number, number).map((numbers) => `${numbers.join(" ")}\n`);
};
