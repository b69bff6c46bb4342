// jsbeeb's ACIA never asks for the next byte, so a save to tape would hang.
const [TRANSMIT_EMPTY, ACIA_IRQ] = [0x02, 0x04];

export function addTransmitter(acia, byteCycles, takeByte) {
    const [read, write, updateIrq] = [acia.read, acia.write, acia.updateIrq].map((method) => method.bind(acia));
    // The OS ends a block by resetting the ACIA, which then stays quiet until it is set up again.
    let isReset = false;
    const wantsByte = () =>
        !isReset && !acia.rs423Selected && (acia.cr & 0x60) === 0x20 && acia.sr & TRANSMIT_EMPTY;
    acia.updateIrq = () => {
        updateIrq();
        if (wantsByte()) acia.cpu.interrupt |= ACIA_IRQ;
    };
    acia.read = (address) => read(address) | (!(address & 1) && wantsByte() ? 0x80 : 0);
    acia.write = (address, value) => {
        if (!(address & 1)) isReset = (value & 3) === 3;
        write(address, value);
        if (address & 1 && !acia.rs423Selected) {
            acia.txCompleteTask.reschedule(byteCycles);
            if (acia.motorOn) takeByte(value);
        }
        acia.updateIrq();
    };
    acia.txCompleteTask.onExpire = () => {
        acia.sr |= TRANSMIT_EMPTY;
        acia.updateIrq();
    };
}
