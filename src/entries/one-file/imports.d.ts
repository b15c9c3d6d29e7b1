/** A file's bytes, from `inlining` in src/tools/build/inlining.ts. */
declare module '*?base64' {
  const text: string;
  export default text;
}
