const [LINE_END, SPACE, ZERO] = [10, 32, 48];

/** Reads the runner's output. A submission has thousands of records, so numbers are read without making strings. */
export class RecordReader {
  private offset = 0;

  constructor(private readonly bytes: Buffer) {}

  startsWithNumber(): boolean {
    const digit = (this.bytes[this.offset] ?? 0) - ZERO;
    return digit >= 0 && digit <= 9;
  }

  /** A line of whole numbers with a space between them. */
  numbers(): number[] {
    const numbers = [this.number()];
    while (this.bytes[this.offset - 1] === SPACE) numbers.push(this.number());
    return numbers;
  }

  /** A length on a line, and then that many bytes. */
  blob(): Buffer {
    const length = this.number();
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  text(): string {
    const length = this.number();
    this.offset += length;
    return length === 0 ? "" : this.bytes.toString("utf8", this.offset - length, this.offset);
  }

  rest(): string {
    return this.bytes.toString("latin1", this.offset);
  }

  private number(): number {
    let number = 0;
    for (;;) {
      const byte = this.bytes[this.offset++] ?? LINE_END;
      if (byte === LINE_END || byte === SPACE) return number;
      number = number * 10 + byte - ZERO;
    }
  }
}
