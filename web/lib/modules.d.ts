declare module 'virtual:sprite' {
  /** The address of the one file that holds every picture. */
  const address: string;
  export default address;
}

declare module 'virtual:theme/*' {
  /** By picture, what goes inside an `<svg>` of 32 by 32. */
  const drawings: Record<string, string>;
  export default drawings;
}

declare module 'virtual:treasures' {
  /** The address of the file that holds the pictures of every theme. */
  const address: string;
  export default address;
}
