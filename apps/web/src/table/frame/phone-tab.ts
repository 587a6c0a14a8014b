export type PhoneTab = 'Act' | 'Map' | 'Sheet' | 'Monsters' | 'Party' | 'Notes' | 'Log' | 'Chat';
