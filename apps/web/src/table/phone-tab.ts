export type PhoneTab = 'Act' | 'Map' | 'Sheet' | 'Monsters' | 'Party' | 'Log';
