// Reads an answer that goes on and on.

/**
 * Yields each line as it arrives.
 * @param {Response} response
 * @returns {AsyncGenerator<string>}
 */
export async function* linesOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split(/\r\n|\n|\r(?!$)/); // a last CR may be half of a CRLF
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
