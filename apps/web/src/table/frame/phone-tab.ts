export type PhoneTab = 'Act' | 'Map' | 'Sheet' | 'Monsters' | 'Party' | 'Journal' | 'Log' | 'Chat';
