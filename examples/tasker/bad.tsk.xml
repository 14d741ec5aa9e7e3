<TaskerData sr="" dvi="1" tv="6.3.13">
	<Task sr="task1">
		<id>1</id>
		<nme>Say Hello</nme>
		<Action sr="act0" ve="7">
			<code>547</code>
			<Str sr="arg0" ve="3">%firstName</Str>
			<Str sr="arg1" ve="3">Ada</Str>
			<Int sr="arg2" val="0"/>
			<Int sr="arg3" val="0"/>
			<Int sr="arg4" val="0"/>
		</Action>
		<Action sr="act1" ve="7">
			<code>547</code>
			<Str sr="arg0" ve="3">lastName</Str>
			<Str sr="arg1" ve="3">Lovelace</Str>
			<Int sr="arg2" val="0"/>
			<Int sr="arg3" val="0"/>
			<Int sr="arg4" val="0"/>
		</Action>
		<Action sr="act2" ve="7">
			<code>547</code>
			<Str sr="arg0" ve="3">%fullName</Str>
			<Str sr="arg1" ve="3">%firstName %lastName</Str>
			<Int sr="arg2" val="0"/>
			<Int sr="arg3" val="0"/>
			<Int sr="arg4" val="0"/>
		</Action>
		<Action sr="act3" ve="7">
			<code>548</code>
			<Str sr="arg0" ve="3">Hello, %fullName</Str>
			<Str sr="arg1" ve="3">0</Str>
		</Action>
	</Task>
</TaskerData>
