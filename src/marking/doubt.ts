/** Why some of a program's trials cannot be trusted, and a person must look. */
export type Doubt =
  // It prints the same moves whatever the count.
  | { readonly kind: "fixed" }
  // It is right as it is written, but has built its pegs, or uses its count, outside the call.
  | { readonly kind: "tied" }
  // It gathers its moves in a default list, so only its first call is right.
  | { readonly kind: "shared-list" }
  // The answers that were typed have no place for the count.
  | { readonly kind: "no-count" }
  // The parameters that the tower goes from and to are named for other roles.
  | { readonly kind: "peg-names"; readonly source: string; readonly target: string }
  // With its pegs in another order, as in this call, it is not right.
  | { readonly kind: "other-pegs"; readonly call: string };
