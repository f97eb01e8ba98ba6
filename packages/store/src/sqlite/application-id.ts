/** "hwon", in the field of the file's header that says which program owns it. */
export const APPLICATION_ID = 0x68776f6e;
