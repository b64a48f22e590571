export const REFUSALS = {
  'bad-request': 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'method-not-allowed': 405,
  'upload-timeout': 408,
  'too-large': 413,
  busy: 429,
  failed: 500,
  draining: 503,
  'scan-timeout': 504,
} as const;

/** An answer that carries no decision. Its message never holds text from the request. */
export class Refusal extends Error {
  readonly code: keyof typeof REFUSALS;

  constructor(code: keyof typeof REFUSALS, message: string) {
    super(message);
    this.code = code;
  }
}
