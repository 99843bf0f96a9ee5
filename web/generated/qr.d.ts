/** The library lean-qr, which the build fetches. It throws if the text is too long for any code. */
export function generate(text: string): { size: number; get(x: number, y: number): boolean };
