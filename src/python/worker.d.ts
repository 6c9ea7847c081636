/** The text of src/workers/program.ts, with all that it imports. From src/build/python.ts. */
declare module "virtual:program-worker" {
  const script: string;
  export default script;
}
