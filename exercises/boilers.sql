CREATE TABLE BoilerModels (ModelCode text PRIMARY KEY, ModelName text, Make text, Fuel text, OutputKW int, Efficiency real, Condensing int);
CREATE TABLE Homes (HomeID int PRIMARY KEY, Address text, Suburb text, Bedrooms int, Landlord text);
CREATE TABLE Fitters (LicenceNo int PRIMARY KEY, Forename text, Surname text, HourlyRate real);
CREATE TABLE Boilers (BoilerID int PRIMARY KEY, Model text REFERENCES BoilerModels(ModelCode), Location int REFERENCES Homes(HomeID), Installer int REFERENCES Fitters(LicenceNo), InstallYear int, WarrantyYears int);
CREATE TABLE Callouts (CalloutID int PRIMARY KEY, Boiler int REFERENCES Boilers(BoilerID), Attendee int REFERENCES Fitters(LicenceNo), Problem text, Hours real, Urgent int, CallDate text);
INSERT INTO BoilerModels VALUES ('M1','Hearthmate','Calora','Gas',30,94,1),('M2','Stoker Plus','Fyrby','Oil',42,83,0);
INSERT INTO Homes VALUES (1,'8 Larch Close','Eastleigh',3,'Ida Morrow'),(2,'51 Kiln Street','Norcott',5,'Per Talling');
INSERT INTO Fitters VALUES (101,'Gus','Petherick',48),(102,'Anya','Dole',55);
INSERT INTO Boilers VALUES (1,'M1',1,101,2020,10),(2,'M2',2,102,2006,5);
INSERT INTO Callouts VALUES (1,2,101,'low pressure',1.5,0,'2023-01-09'),(2,1,102,'no heat',3,1,'2023-02-02');

-- ? Find the addresses and landlords of homes with an oil boiler.
-- ? Which houses are heated by oil? Give where they are and who owns them.
SELECT T1.Address, T1.Landlord FROM Homes AS T1 JOIN Boilers AS T2 ON T1.HomeID = T2.Location JOIN BoilerModels AS T3 ON T2.Model = T3.ModelCode WHERE T3.Fuel = 'Oil';

-- ? Which fitter is the installer of the most boilers? List the forename and surname.
-- ? Give the first and last name of the person who put in the largest number of boilers.
SELECT T1.Forename, T1.Surname FROM Fitters AS T1 JOIN Boilers AS T2 ON T1.LicenceNo = T2.Installer GROUP BY T1.LicenceNo ORDER BY count(*) DESC LIMIT 1;

-- ? For each fitter, show the surname and the number of urgent callouts attended.
-- ? List the engineers' last names with how many urgent visits each one made.
SELECT T1.Surname, count(*) FROM Fitters AS T1 JOIN Callouts AS T2 ON T1.LicenceNo = T2.Attendee WHERE T2.Urgent = 1 GROUP BY T1.LicenceNo;

-- ? What are the name and make of the condensing model with the highest output?
-- ? Which condensing model is the most powerful, and who manufactures it?
SELECT ModelName, Make FROM BoilerModels WHERE Condensing = 1 ORDER BY OutputKW DESC LIMIT 1;

-- ? Show the problem and hours times the hourly rate for each callout.
-- ? For every visit, give what was wrong and the time taken multiplied by the engineer's rate.
SELECT T1.Problem, T1.Hours * T2.HourlyRate FROM Callouts AS T1 JOIN Fitters AS T2 ON T1.Attendee = T2.LicenceNo;

-- ? How many boilers installed before 2010 have no callout?
-- ? Count the boilers put in earlier than 2010 that never needed a visit.
SELECT count(*) FROM Boilers WHERE InstallYear < 2010 AND BoilerID NOT IN (SELECT Boiler FROM Callouts);

-- ? List the surnames of fitters who installed both Calora and Fyrby boilers.
-- ? Who has put in a boiler made by "Calora" and also one made by "Fyrby"? Give last names.
SELECT T1.Surname FROM Fitters AS T1 JOIN Boilers AS T2 ON T1.LicenceNo = T2.Installer JOIN BoilerModels AS T3 ON T2.Model = T3.ModelCode WHERE T3.Make = 'Calora' INTERSECT SELECT T1.Surname FROM Fitters AS T1 JOIN Boilers AS T2 ON T1.LicenceNo = T2.Installer JOIN BoilerModels AS T3 ON T2.Model = T3.ModelCode WHERE T3.Make = 'Fyrby';

-- ? What is the average efficiency of the boilers in Norcott?
-- ? How efficient on average is the heating installed in houses of the suburb Norcott?
SELECT avg(T1.Efficiency) FROM BoilerModels AS T1 JOIN Boilers AS T2 ON T1.ModelCode = T2.Model JOIN Homes AS T3 ON T2.Location = T3.HomeID WHERE T3.Suburb = 'Norcott';

-- ? Give the distinct model names with a callout whose problem contains 'pressure'.
-- ? Which different models needed a visit for a fault that mentions pressure?
SELECT DISTINCT T1.ModelName FROM BoilerModels AS T1 JOIN Boilers AS T2 ON T1.ModelCode = T2.Model JOIN Callouts AS T3 ON T2.BoilerID = T3.Boiler WHERE T3.Problem LIKE '%pressure%';

-- ? What is the address and number of bedrooms of the home with the oldest boiler?
-- ? Where is the boiler that was installed earliest, and how many bedrooms does that house have?
SELECT T1.Address, T1.Bedrooms FROM Homes AS T1 JOIN Boilers AS T2 ON T1.HomeID = T2.Location ORDER BY T2.InstallYear LIMIT 1;

-- ? Find the names of models that are not installed in any home in Eastleigh.
-- ? Which models does no house in "Eastleigh" have?
SELECT ModelName FROM BoilerModels WHERE ModelCode NOT IN (SELECT T1.Model FROM Boilers AS T1 JOIN Homes AS T2 ON T1.Location = T2.HomeID WHERE T2.Suburb = 'Eastleigh');

-- ? Which makes have more than 5 callouts? Show the make and the count.
-- ? List the manufacturers whose boilers needed over 5 visits, with the number of visits.
SELECT T1.Make, count(*) FROM BoilerModels AS T1 JOIN Boilers AS T2 ON T1.ModelCode = T2.Model JOIN Callouts AS T3 ON T2.BoilerID = T3.Boiler GROUP BY T1.Make HAVING count(*) > 5;

-- ? Show the model names with an efficiency lower than every gas model.
-- ? Which models are less efficient than all those that burn gas?
SELECT ModelName FROM BoilerModels WHERE Efficiency < (SELECT min(Efficiency) FROM BoilerModels WHERE Fuel = 'Gas');

-- ? List the id and install year plus warranty years of each Hearthmate boiler.
-- ? For boilers of the model Hearthmate, give the id and the year fitted with the guarantee length added.
SELECT T1.BoilerID, T1.InstallYear + T1.WarrantyYears FROM Boilers AS T1 JOIN BoilerModels AS T2 ON T1.Model = T2.ModelCode WHERE T2.ModelName = 'Hearthmate';

-- ? What are the licence numbers of fitters who attended callouts but installed no boiler?
-- ? Which engineers made repair visits and never put a boiler in? Give their licence numbers.
SELECT Attendee FROM Callouts EXCEPT SELECT Installer FROM Boilers;

-- ? Find the total hours of callouts at homes whose landlord is Ida Morrow.
-- ? How much time was spent altogether on visits to the houses that Ida Morrow owns?
SELECT sum(T1.Hours) FROM Callouts AS T1 JOIN Boilers AS T2 ON T1.Boiler = T2.BoilerID JOIN Homes AS T3 ON T2.Location = T3.HomeID WHERE T3.Landlord = 'Ida Morrow';

-- ? How many boilers have had two or more urgent callouts?
-- ? Count the boilers that needed an urgent visit at least two times.
SELECT count(*) FROM (SELECT Boiler FROM Callouts WHERE Urgent = 1 GROUP BY Boiler HAVING count(*) >= 2);

-- ? What are the suburbs of the homes where the attendee of a callout was Anya Dole?
-- ? To which suburbs has Anya Dole gone on repair visits?
SELECT T1.Suburb FROM Homes AS T1 JOIN Boilers AS T2 ON T1.HomeID = T2.Location JOIN Callouts AS T3 ON T2.BoilerID = T3.Boiler JOIN Fitters AS T4 ON T3.Attendee = T4.LicenceNo WHERE T4.Forename = 'Anya' AND T4.Surname = 'Dole';

-- ? Give the code and name of the model with the fewest boilers.
-- ? Which model has been installed least often? Show its code and name.
SELECT T1.ModelCode, T1.ModelName FROM BoilerModels AS T1 JOIN Boilers AS T2 ON T1.ModelCode = T2.Model GROUP BY T1.ModelCode ORDER BY count(*) LIMIT 1;

-- ? List the addresses of homes with more than 4 bedrooms or a boiler installed after 2019.
-- ? Where are the houses that either have over 4 bedrooms or got a boiler later than 2019?
SELECT Address FROM Homes WHERE Bedrooms > 4 UNION SELECT T1.Address FROM Homes AS T1 JOIN Boilers AS T2 ON T1.HomeID = T2.Location WHERE T2.InstallYear > 2019;

-- ? For each fuel, what are the number of models and the minimum output?
-- ? Show every fuel, how many models burn it and the kilowatts of the weakest.
SELECT Fuel, count(*), min(OutputKW) FROM BoilerModels GROUP BY Fuel;

-- ? Show the call date, problem and attendee's surname for urgent callouts, latest first.
-- ? Starting with the most recent, list when each urgent visit was, the fault and the last name of who came.
SELECT T1.CallDate, T1.Problem, T2.Surname FROM Callouts AS T1 JOIN Fitters AS T2 ON T1.Attendee = T2.LicenceNo WHERE T1.Urgent = 1 ORDER BY T1.CallDate DESC;

-- ? What is the average hourly rate of fitters who never attended an urgent callout?
-- ? How much do engineers with no urgent visits charge an hour on average?
SELECT avg(HourlyRate) FROM Fitters WHERE LicenceNo NOT IN (SELECT Attendee FROM Callouts WHERE Urgent = 1);

-- ? Which suburbs have an average boiler warranty between 5 and 8 years?
-- ? List the suburbs where the boilers are guaranteed for 5 to 8 years on average.
SELECT T1.Suburb FROM Homes AS T1 JOIN Boilers AS T2 ON T1.HomeID = T2.Location GROUP BY T1.Suburb HAVING avg(T2.WarrantyYears) BETWEEN 5 AND 8;

-- ? Find the model name, output and install year of the boiler at 51 Kiln Street.
-- ? What model heats "51 Kiln Street", how powerful is it and when was it put in?
SELECT T1.ModelName, T1.OutputKW, T2.InstallYear FROM BoilerModels AS T1 JOIN Boilers AS T2 ON T1.ModelCode = T2.Model JOIN Homes AS T3 ON T2.Location = T3.HomeID WHERE T3.Address = '51 Kiln Street';

-- ? Give the names of models that use gas and have output over 25, or have efficiency of at least 90.
-- ? Which models are either gas fired with more than 25 kilowatts, or 90 percent efficient or better?
SELECT ModelName FROM BoilerModels WHERE Fuel = 'Gas' AND OutputKW > 25 OR Efficiency >= 90;

-- ? Who is the installer of the boiler with the longest callout? Give the surname.
-- ? Find the last name of the person who put in the boiler whose repair visit took the most hours.
SELECT T1.Surname FROM Fitters AS T1 JOIN Boilers AS T2 ON T1.LicenceNo = T2.Installer JOIN Callouts AS T3 ON T2.BoilerID = T3.Boiler ORDER BY T3.Hours DESC LIMIT 1;

-- ? How many boilers are of a model that is not condensing?
-- ? Count the installed boilers of the non-condensing kind.
SELECT count(*) FROM Boilers AS T1 JOIN BoilerModels AS T2 ON T1.Model = T2.ModelCode WHERE T2.Condensing = 0;

-- ? Show the forenames and hourly rates of fitters with total callout hours above 2.
-- ? Who has spent more than 2 hours on visits in all? List first name and price per hour.
SELECT T1.Forename, T1.HourlyRate FROM Fitters AS T1 JOIN Callouts AS T2 ON T1.LicenceNo = T2.Attendee GROUP BY T1.LicenceNo HAVING sum(T2.Hours) > 2;

-- ? Which landlords have a gas boiler but no oil boiler?
-- ? Name the owners who heat some house with gas and none with oil.
SELECT T1.Landlord FROM Homes AS T1 JOIN Boilers AS T2 ON T1.HomeID = T2.Location JOIN BoilerModels AS T3 ON T2.Model = T3.ModelCode WHERE T3.Fuel = 'Gas' EXCEPT SELECT T1.Landlord FROM Homes AS T1 JOIN Boilers AS T2 ON T1.HomeID = T2.Location JOIN BoilerModels AS T3 ON T2.Model = T3.ModelCode WHERE T3.Fuel = 'Oil';

-- ? What are the two install years with the most boilers?
-- ? In which two years were the largest numbers of boilers put in?
SELECT InstallYear FROM Boilers GROUP BY InstallYear ORDER BY count(*) DESC LIMIT 2;

-- ? List the install years of boilers in homes with more bedrooms than the average.
-- ? When were the boilers fitted in the houses that have an above average number of bedrooms?
SELECT T1.InstallYear FROM Boilers AS T1 JOIN Homes AS T2 ON T1.Location = T2.HomeID WHERE T2.Bedrooms > (SELECT avg(Bedrooms) FROM Homes);
