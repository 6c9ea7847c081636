export const levels = {
  /** One for each level. */
  ideas: [
    "Put the small disk out of the large one's way.",
    "Disk 3 can move only when both others wait on the spare peg.",
    "A new goal makes a new spare peg. Where must disks 1 and 2 wait?",
    "Disk 4 is home, so forget it. What is left is a puzzle you know.",
    "Move three disks aside, then disk 4, then the three back on top.",
    "Four aside, the largest over, four back. It works for any tower.",
    "Begin with the largest disk, and ask what stands in its way.",
    "A large disk that is home never needs to move.",
    "Get the largest disk home, then the next largest, and so on.",
    "Build any goal from its largest disk down.",
    "Now and then the largest disk does best to move twice.",
    "Clear the way for the largest disk, move it, then build the rest.",
    "A disk goes only to the peg next door, so it stops on B.",
    "The shortest way passes through every position. Never turn back.",
    "Disks go only to the right, and from C round to A.",
    "To go two pegs on, a disk moves twice, and the rest must make way twice.",
    "Park a few disks on one peg, and move the rest with the other three.",
    "How many disks should you park? Too few and too many both cost moves.",
  ],
};

export type LevelsText = typeof levels;
