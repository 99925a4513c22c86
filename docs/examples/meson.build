project('blur', 'cuda')
test('blur', executable('blur', 'blur.cu'))
