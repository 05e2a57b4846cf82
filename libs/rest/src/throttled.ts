import { HttpException } from '@nestjs/common';

/** 429, with how long to wait. */
export class Throttled extends HttpException {
  readonly seconds: number;

  constructor(what: string, waitMs: number) {
    const seconds = Math.max(1, Math.ceil(waitMs / 1000));
    const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} s`;
    super(`Too many ${what}. Try again in ${wait}.`, 429);
    this.seconds = seconds;
  }
}
