### What the widgets of any screen say.

stepper_on = On
stepper_off = Off
