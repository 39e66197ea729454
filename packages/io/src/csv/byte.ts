/** An enum, because the bundler inlines those. It turns constants into variables, which slow hot loops. */
export enum Byte {
  Lf = 0x0a,
  Cr = 0x0d,
  Space = 0x20,
  Quote = 0x22,
  Comma = 0x2c,
  Minus = 0x2d,
  Point = 0x2e,
  Zero = 0x30,
}
